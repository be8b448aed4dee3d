"""The addresses at which other devices can reach this machine."""

from ipaddress import ip_address

import ifaddr


def _likelihood(address: str) -> tuple[bool, bool, bool]:
    """Home routers hand out 192.168 and 10. Containers and tunnels mostly take the others."""
    home = address.startswith("192.168."), address.startswith("10.")
    return *home, ip_address(address).is_private


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest for a tablet on the same Wi-Fi first."""
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    addresses = [ip_address(text) for text in found if isinstance(text, str)]
    usable = [str(ip) for ip in addresses if not (ip.is_loopback or ip.is_link_local)]
    return sorted(usable, key=_likelihood, reverse=True)


def only_here(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"
