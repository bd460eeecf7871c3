"""A shop's service for reviews."""

import typing as t
from pathlib import Path

import bentoml
import numpy as np
from pydantic import BaseModel, Field

WEIGHTS = {"good": 1, "great": 2, "bad": -1, "awful": -2}


class Review(BaseModel):
    text: str
    stars: int = Field(ge=1, le=5)


@bentoml.service
class Scorer:
    @bentoml.api
    def score(self, texts: list[str]) -> list[int]:
        return [sum(WEIGHTS.get(word, 0) for word in text.lower().split()) for text in texts]


@bentoml.service
class Reviews:
    scorer = bentoml.depends(Scorer)

    @bentoml.api
    def mood(self, text: str) -> dict:
        [score] = self.scorer.score([text])
        return {"score": score, "happy": score > 0}

    @bentoml.api
    def summary(self, reviews: list[Review]) -> dict:
        return {"count": len(reviews), "stars": sum(review.stars for review in reviews) / len(reviews)}

    @bentoml.api(route="/v1/normalise")
    def normalise(self, values: np.ndarray) -> np.ndarray:
        return values / values.sum()

    @bentoml.api(batchable=True)
    def shorten(self, texts: list[str]) -> list[str]:
        return [text[:10] for text in texts]

    @bentoml.api
    async def words(self, text: str) -> t.AsyncGenerator[str, None]:
        for word in text.split():
            yield f"{word}\n"

    @bentoml.api
    def lines(self, file: Path) -> dict:
        return {"lines": len(file.read_bytes().splitlines())}
