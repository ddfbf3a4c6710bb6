"""Keeps a transaction from waiting for a thread, since all others would wait for it meanwhile."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from civbot.db.transactions import inside_transaction


class Threads(ThreadPoolExecutor):
    """The pool behind `asyncio.to_thread`. A transaction's work gets a thread of its own.

    Those stay few: no more transactions are open than the database has connections.
    """

    def submit[**P, T](self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        if not inside_transaction():
            return super().submit(fn, *args, **kwargs)
        own = ThreadPoolExecutor(1, "transaction")
        work = own.submit(fn, *args, **kwargs)
        own.shutdown(wait=False)
        return work
