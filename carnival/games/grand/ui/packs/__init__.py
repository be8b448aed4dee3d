"""An owner's own component packs: keeping, choosing and editing them."""
