"""This machine's addresses, which are read from its interfaces and never found by connecting out."""

from ipaddress import IPv4Address, IPv6Address, ip_address

import ifaddr

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "vmware", "virtualbox", "hyper-v")
"""The starts of the names of interfaces that lead only to containers and virtual machines."""


def own_addresses() -> list[str]:
    """The addresses that another machine might reach, the likeliest first. With none, the loopback one."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        is_virtual = adapter.nice_name.casefold().startswith(_VIRTUAL)
        for entry in adapter.ips:
            address = ip_address(entry.ip if isinstance(entry.ip, str) else entry.ip[0])
            if not (address.is_loopback or address.is_link_local or address.is_unspecified):
                ranked.append(((is_virtual, address.version, _distance(address)), str(address)))
    return [address for _, address in sorted(ranked, key=lambda one: one[0])] or ["127.0.0.1"]


def _distance(address: IPv4Address | IPv6Address) -> int:
    """A public address comes first, then one on the local network, and then a private network's."""
    return 0 if address.is_global else 1 if address.is_private else 2


def invited_address(address: str | None, listen: str | None) -> str:
    """What invitations name: `address`, or else `listen` if that is no wildcard, or else this machine's."""
    if address:
        return address
    return listen if listen and not _is_wildcard(listen) else own_addresses()[0]


def _is_wildcard(listen: str) -> bool:
    try:
        return ip_address(listen).is_unspecified
    except ValueError:
        return False
