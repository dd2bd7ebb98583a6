"""Outlook's .msg files, whose container older Office files share."""

from email.parser import HeaderParser
from io import BytesIO

from olefile import OleFileIO  # type: ignore[import-untyped]
from oxmsg.domain import constants as pid
from oxmsg.properties import Properties
from oxmsg.storage import Storage

from travel.mail import refusals
from travel.mail.content import Content, File
from travel.mail.limits import MARKUP, NESTING, PARTS, UNPACKED, Allowance
from travel.mail.mime import header_date, header_text
from travel.mail.plain import decode
from travel.mail.refusals import Unreadable
from travel.mail.rich_text import read_compressed

# MS-OXMSG 2.4.1: the bytes before the properties. `oxmsg.Message` knows no embedded messages.
_TOP_HEADER, _EMBEDDED_HEADER, _ATTACHMENT_HEADER = 32, 24, 8
_EMBEDDED = "__substg1.0_3701000D"
_PROPERTIES = "__properties_version1.0"


def read_outlook(data: bytes, allowance: Allowance) -> Content:
    with OleFileIO(BytesIO(data)) as container:
        if container.exists("EncryptedPackage"):
            raise Unreadable(refusals.LOCKED)
        if container.exists("Workbook"):
            from travel.mail.excel_97 import read_excel_97

            return read_excel_97(data, allowance)
        if not container.exists(_PROPERTIES):
            raise Unreadable(refusals.OLD_OFFICE)
        streams = container.listdir()
        NESTING.check(max(map(len, streams)))
        allowance.spend(UNPACKED, sum(map(container.get_size, streams)))
        return _message(Storage.from_ole(container), _TOP_HEADER, allowance)


def _message(storage: Storage, header: int, allowance: Allowance) -> Content:
    properties = Properties(storage, header)
    headers = HeaderParser().parsestr(_string(properties, pid.PID_TRANSPORT_MESSAGE_HEADERS))
    submitted = properties.date_prop_value(pid.PID_CLIENT_SUBMIT_TIME)
    body = Content(_body(properties, allowance))
    if not body.text.strip() and (rich := properties.binary_prop_value(pid.PID_RTF_COMPRESSED)):
        body = read_compressed(rich, allowance)
    address = _string(properties, pid.PID_SENDER_SMTP_ADDRESS, pid.PID_SENDER_EMAIL_ADDRESS)
    return Content(
        text=body.text,
        subject=_string(properties, pid.PID_SUBJECT),
        sender=header_text(headers.get("reply-to") or headers.get("from", ""))
        or f"{_string(properties, pid.PID_SENDER_NAME)} <{address}>",
        sent=header_date(headers.get("date", "")) or (submitted.date() if submitted else None),
        message_id=_string(properties, pid.PID_INTERNET_MESSAGE_ID),
        attachments=[_attachment(one, allowance) for one in storage.iter_attachment_storages()],
        gaps=body.gaps,
    )


def _body(properties: Properties, allowance: Allowance) -> str:
    if (plain := _string(properties, pid.PID_BODY)).strip():
        return plain
    from travel.mail.html import html_text

    encoded = properties.binary_prop_value(pid.PID_HTML) or b""
    markup = decode(encoded, properties.body_encoding) or _string(properties, pid.PID_BODY_HTML)
    allowance.spend(MARKUP, len(markup))
    return html_text(markup)


def _attachment(storage: Storage, allowance: Allowance) -> File | Content:
    allowance.spend(PARTS, 1)
    for inner in storage.storages:
        if inner.name == _EMBEDDED and any(one.name == _PROPERTIES for one in inner.streams):
            return _message(inner, _EMBEDDED_HEADER, allowance)
    properties = Properties(storage, _ATTACHMENT_HEADER)
    return File(
        _string(
            properties, pid.PID_ATTACH_LONG_FILENAME, pid.PID_ATTACH_FILENAME, pid.PID_DISPLAY_NAME
        ),
        properties.binary_prop_value(pid.PID_ATTACH_DATA_BINARY) or b"",
    )


def _string(properties: Properties, *ids: int) -> str:
    """The first of these properties that is set."""
    return next(filter(None, map(properties.str_prop_value, ids)), "").rstrip("\0")
