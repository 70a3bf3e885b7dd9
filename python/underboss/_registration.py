"""Registers our environments with Gymnasium, in a way that lets make_vec still take wrappers.

Once an environment has a vector entry point, gymnasium.make_vec always chooses it, and then refuses
the arguments `wrappers` and `vector_kwargs`. Programs pass those for Underboss-v0, and they must
keep working. Gymnasium has no setting for this, so we rely on the order of make_vec's steps:

1. It makes a deep copy of the registered spec.
2. It calls `kwargs.pop("wrappers", wrappers)` on the copy, and likewise for `vector_kwargs`.
3. It uses its own SyncVectorEnv if the copy has no vector entry point.

The copy that we give it in step 1 drops its vector entry point if step 2 shows either argument.
"""

import copy
import dataclasses
from typing import Any

from gymnasium.envs.registration import EnvSpec, registry


class WatchedArguments(dict[str, Any]):
    spec: EnvSpec

    def pop(self, name: str, /, *default: Any) -> Any:
        value = super().pop(name, *default)
        if name in ("wrappers", "vector_kwargs") and value:
            self.spec.vector_entry_point = None
        return value


class RegisteredSpec(EnvSpec):
    def __deepcopy__(self, memo: dict[int, Any]) -> EnvSpec:
        fields = (field.name for field in dataclasses.fields(self) if field.init)
        spec = EnvSpec(**{name: copy.deepcopy(getattr(self, name), memo) for name in fields})
        spec.kwargs = WatchedArguments(spec.kwargs)
        spec.kwargs.spec = spec
        return spec


def register(name: str, **arguments: object) -> None:
    registry[name] = RegisteredSpec(
        name,
        entry_point="underboss.gym:UnderbossEnv",
        vector_entry_point="underboss.vector:make",
        kwargs=arguments,
    )
