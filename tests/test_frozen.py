from dataclasses import field, replace

from game.frozen import frozen


@frozen
class Mark:
    pass


@frozen
class Dot(Mark):
    at: tuple
    note: str = field(default="", compare=False, repr=False)


@frozen
class Cross(Dot):
    pass


@frozen(eq=False, kw_only=True)
class Base:
    size: int = 25


def test_values_are_equal_by_kind_and_compared_fields():
    values = [Mark(), Mark(), Dot((1, 2)), Dot((1, 2), "aside"), Dot((2, 1)), Cross((1, 2))]
    assert list(dict.fromkeys(values)) == [Mark(), Dot((1, 2)), Dot((2, 1)), Cross((1, 2))]
    assert Dot((1, 2)) != Cross((1, 2)) != (1, 2)


def test_without_eq_a_value_equals_only_itself():
    base = Base(size=30)
    assert len({base, base, replace(base)}) == 2


def test_a_value_shows_its_fields():
    assert repr(replace(Cross((0, 0), "aside"), at=(1, 2))) == "Cross(at=(1, 2))"
