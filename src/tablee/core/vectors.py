"""Unboxed integer arrays, for the hottest engine data: they copy at the speed of memory."""

import copyreg

from librt.vecs import vec
from mypy_extensions import i64


def filled(value: i64, length: int) -> vec[i64]:
    return vec[i64]([value] * length)


def _vector(values: list[int]) -> vec[i64]:
    return vec[i64](values)


def _reduce(vector: vec[i64]) -> tuple[object, tuple[list[int]]]:
    return (_vector, ([int(value) for value in vector],))


# States pickle attribute by attribute, and librt's vectors do not pickle by themselves.
copyreg.pickle(type(filled(0, 0)), _reduce)  # type: ignore[arg-type]
