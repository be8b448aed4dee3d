"""Numbers and text as the bytes of a link's payload."""

from carnival.core.errors import BadLink
from carnival.text import msg

DAMAGED = msg("This link or code has been cut short or changed. Ask for it again.")
_LONGEST_NUMBER = 10  # bytes, enough for 64 bits


def number_bytes(number: int) -> bytes:
    """Seven bits a byte, lowest first; the top bit says that more follow (LEB128)."""
    written = bytearray()
    while number > 0x7F:
        written.append(number & 0x7F | 0x80)
        number >>= 7
    return bytes([*written, number])


def big_bytes(number: int) -> bytes:
    """A number of any size, highest byte first. Its end is not marked."""
    return number.to_bytes((number.bit_length() + 7) // 8)


def counted(data: bytes) -> bytes:
    return number_bytes(len(data)) + data


class Reader:
    def __init__(self, data: bytes) -> None:
        self._data = data

    def take(self, count: int) -> bytes:
        if count > len(self._data):
            raise BadLink(DAMAGED)
        taken, self._data = self._data[:count], self._data[count:]
        return taken

    def number(self) -> int:
        number = 0
        for place in range(_LONGEST_NUMBER):
            byte = self.take(1)[0]
            number |= (byte & 0x7F) << 7 * place
            if byte < 0x80:
                return number
        raise BadLink(DAMAGED)

    def counted(self) -> bytes:
        return self.take(self.number())

    def rest(self) -> bytes:
        return self.take(len(self._data))
