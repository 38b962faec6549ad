import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from game.geometry.raster import Raster

corners = st.tuples(st.integers(-130, 130), st.integers(-130, 130))


@given(corners)
def test_a_block_reads_back_across_pages(corner):
    x, y = corner
    block = np.arange(1, 70 * 90 + 1, dtype=np.uint32).reshape(70, 90)
    raster = Raster([(corner, block)])
    assert raster.bounds() == (range(x, x + 90), range(y, y + 70))
    assert np.array_equal(raster.window(range(x - 1, x + 91), range(y - 1, y + 71)), np.pad(block, 1))
    assert (raster.at((x + 89, y + 1)), raster.at((x + 90, y))) == (180, 0)


def test_empty_stretches_take_no_pages():
    one = np.ones((1, 1), np.uint32)
    assert len(Raster([((0, 0), one), ((10**9, 10**9), one), ((500, 0), one * 0)]).pages) == 2
