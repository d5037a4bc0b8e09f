"""Only the verdict is tested here: nothing is resolved, and nothing is connected to."""

from ipaddress import IPv6Address

import pytest
from hypothesis import given
from hypothesis import strategies as st

from interviews.postings.links.addresses import is_public

PRIVATE = """
    0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 168.63.129.16 169.254.1.1 172.16.0.1 192.0.0.192
    192.168.1.1 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 ::127.0.0.1 fe80::1%eth0
    fc00::1 fec0::1 ff0e::1 ::ffff:10.0.0.1 64:ff9b::10.0.0.1 64:ff9b:1::1 2002:7f00:1::
    2001::1 2001:db8::1
"""


@pytest.mark.parametrize("address", PRIVATE.split())
def test_what_is_not_the_public_internet_is_refused(address):
    assert not is_public(address)


@pytest.mark.parametrize("address", ["93.184.216.34", "172.32.0.1", "2606:2800:220:1::1"])
def test_a_public_address_passes(address):
    assert is_public(address)


@given(st.ip_addresses(v=4))
def test_an_address_is_judged_alike_in_every_ipv6_disguise(address):
    six_to_four = IPv6Address(b"\x20\x02" + address.packed + bytes(10))
    for disguise in (f"::ffff:{address}", f"64:ff9b::{address}", str(six_to_four)):
        assert is_public(disguise) == is_public(str(address))
