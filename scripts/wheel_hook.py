"""Builds the site into the wheel, so that an installed `carnival` needs no Node and no network."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from carnival.core.errors import CarnivalError
        from carnival.site.build import PACKED, build_site
        from carnival.site.files import write_site
        from carnival.site.project import ROOT

        self.folder = tempfile.TemporaryDirectory(prefix="carnival-")
        try:
            write_site(build_site(), Path(self.folder.name))
        except CarnivalError as error:
            sys.exit(str(error))
        build_data["force_include"][self.folder.name] = PACKED.relative_to(ROOT).as_posix()
