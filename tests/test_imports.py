from graphlib import TopologicalSorter

import grimp


def test_no_module_imports_itself_by_any_way_round():
    """The import rules see circles between siblings. This also sees those through a package."""
    graph = grimp.build_graph("carnival", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(graph.modules)
