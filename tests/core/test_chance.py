from collections import Counter

from carnival.core.chance import Stream


def test_splitmix64_matches_its_reference_values():
    stream = Stream(1234567)
    assert [stream.next64() for _ in range(5)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
        4593380528125082431,
        16408922859458223821,
    ]
    assert Stream(0).next64() == 0xE220A8397B1DCDAF


def test_each_purpose_and_seed_has_a_stream_of_its_own():
    purposes = [(), ("die",), ("die", 1), ("die", 1, 2), ("die", 2, 1), ("die", 12), ("deck",)]
    firsts = {Stream(seed, *purpose).next64() for seed in range(50) for purpose in purposes}
    assert len(firsts) == 50 * len(purposes)


def test_every_order_of_a_shuffle_is_about_as_likely():
    counts = Counter(Stream(seed, "deck").shuffled("abc") for seed in range(6000))
    assert len(counts) == 6
    assert all(900 < count < 1100 for count in counts.values())
