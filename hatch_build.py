"""Compiles the engine's searches where there is a C compiler. Without one, the same source runs as it is."""

import tempfile
from pathlib import Path
from typing import Any

from Cython.Build import cythonize
from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from setuptools import Distribution, Extension
from setuptools.errors import CCompilerError, ExecError, PlatformError

ENGINE = Path("service/engine")
# The .pxd files give the C types. The annotations are mypy's.
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,
    "infer_types": True,
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,
    "auto_pickle": False,
}


def compile_searches(scratch: Path) -> list[Path]:
    """Run from the project's root. Gives the compiled modules, which lie under `scratch`."""
    modules = [
        Extension(
            ".".join(types.with_suffix("").parts), [str(types.with_suffix(".py"))], extra_compile_args=["-O2", "-g0"]
        )
        for types in sorted(ENGINE.rglob("*.pxd"))
    ]
    extensions = cythonize(modules, build_dir=str(scratch / "c"), compiler_directives=DIRECTIVES, quiet=True)
    build = Distribution({"ext_modules": extensions}).get_command_obj("build_ext")
    build.build_lib, build.build_temp, build.parallel = str(scratch / "lib"), str(scratch / "objects"), True
    build.ensure_finalized()
    build.run()
    return [Path(path) for path in build.get_outputs()]


class CompileHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = tempfile.TemporaryDirectory()
        if version == "editable":
            for stale in [*ENGINE.rglob("*.so"), *ENGINE.rglob("*.pyd")]:
                stale.unlink()
        try:
            compiled = compile_searches(Path(self.scratch.name))
        except (CCompilerError, ExecError, PlatformError) as error:
            self.app.display_warning(f"The searches are not compiled, so they will have less reach: {error}")
            return
        for module in compiled:
            place = module.relative_to(Path(self.scratch.name, "lib"))
            if version == "editable":
                place.write_bytes(module.read_bytes())
            else:
                build_data["force_include"][str(module)] = str(place)
        build_data |= {"pure_python": False, "infer_tag": True}

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()
