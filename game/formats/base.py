"""What every stored format is built from."""

from pydantic import BaseModel, ConfigDict


class Stored(BaseModel):
    """A part of a stored format. Fields that this version does not know are carried along."""

    model_config = ConfigDict(extra="allow", allow_inf_nan=False)


class Stamp(BaseModel):
    """How every stored file begins, in every version."""

    format: str
    version: int
