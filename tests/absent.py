"""Makes system libraries look absent to a child Python, and stands in for programs."""

import os

_HIDING = """
import ctypes, os

def hiding(load):
    def hidden(*args, **keys):
        if any({name!r} in arg for arg in args if isinstance(arg, str)):
            if not os.path.exists({installed!r}):
                raise OSError("cannot open shared object file")
        return load(*args, **keys)
    return hidden

ctypes.CDLL.__init__ = hiding(ctypes.CDLL.__init__)
os.geteuid = lambda: {user}
try:
    import cffi
    cffi.FFI.dlopen = hiding(cffi.FFI.dlopen)
except ImportError:
    pass
"""


def without(name, folder, root=False):
    """An environment that lacks the libraries named so, until `folder/installed` exists."""
    code = _HIDING.format(name=name, installed=str(folder / "installed"), user=0 if root else 1000)
    (folder / "sitecustomize.py").write_text(code)
    return {**os.environ, "PYTHONPATH": str(folder)}


def program(path, script):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
