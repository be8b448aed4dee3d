def plan(view, level, stream):
    yield
    return (view.left % 3 or 1,)
