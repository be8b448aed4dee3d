"""Ships as `asyncio`: the futures and tasks that Pyodide's event loop turns promises into."""

from asyncio import coroutines, events, exceptions, futures, runners, tasks

for _module in (coroutines, events, exceptions, futures, runners, tasks):
    globals().update({name: getattr(_module, name) for name in _module.__all__})

DefaultEventLoopPolicy = vars(events)["_BaseDefaultEventLoopPolicy"]
