"""What the cases of every task have in common."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, WithJsonSchema

TextOrNumber = Annotated[str, WithJsonSchema({"type": ["string", "number"]})]


class Part(BaseModel):
    """A frozen piece of a case. An unknown field is an error, so that a typo never loses a finding."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        coerce_numbers_to_str=True,
        str_strip_whitespace=True,
        allow_inf_nan=False,
        use_attribute_docstrings=True,
    )


class Case(Part):
    id: TextOrNumber = Field(min_length=1, max_length=200)
    """Unique within a run. Never shown to a policy."""
    patient_id: TextOrNumber | None = None
    """Cases that share it are one cluster in every interval. Without it, the case stands alone."""
    title: str = ""
    """For people who browse cases. Never shown to a policy."""
    provenance: str = ""
    """Who or what wrote the case and its labels. Reports repeat it."""

    @property
    def cluster(self) -> str:
        return f"patient {self.patient_id}" if self.patient_id else f"case {self.id}"
