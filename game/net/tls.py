"""The host's key, and the TLS settings of both ends."""

import datetime
import ssl
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from game.content import file_io
from game.core.problems import BadFile
from game.net.invitation import fingerprint_of

_KEY_BYTES = 1 << 20


def new_key() -> bytes:
    """A private key and its self-signed certificate, as PEM. Guests read neither its name nor its dates."""
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "host")])
    certificate = (
        x509.CertificateBuilder()
        .subject_name(name)
        .issuer_name(name)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(datetime.datetime(2020, 1, 1))
        .not_valid_after(datetime.datetime(9999, 12, 31))
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return private + certificate.public_bytes(pem)


def load_key(path: Path) -> tuple[ssl.SSLContext, str]:
    """The host's TLS settings, and the fingerprint of its certificate. Raises `BadFile`."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    # No guest resumes a session, and a session ticket can stall websockets' threaded client.
    context.num_tickets = 0
    try:
        certificate = x509.load_pem_x509_certificate(file_io.read_bytes(path, _KEY_BYTES))
        context.load_cert_chain(path, password="")
    except (OSError, ValueError):
        raise BadFile.at(path, "the host's key is damaged") from None
    return context, fingerprint_of(certificate.public_bytes(serialization.Encoding.DER))


def guest_context() -> ssl.SSLContext:
    """Settings that accept any certificate. The guest must compare it with the invitation's fingerprint."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context
