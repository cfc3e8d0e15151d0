"""The review page's server. It answers only this machine, and only those who have its start-up link."""

import hmac
import logging
import os
import secrets
import webbrowser
from collections.abc import Callable
from pathlib import Path

from flask import Flask, Response, abort, request
from waitress.server import create_server
from werkzeug.exceptions import HTTPException

from gliomask.core.errors import GliomaskError, reason_for
from gliomask.core.parsing import parse
from gliomask.core.threads import in_background
from gliomask.report.scene import Json
from gliomask.report.templates import render
from gliomask.reviewing.desk import ConflictError, Desk
from gliomask.reviewing.edits import Edit, Judgement
from gliomask.reviewing.session import Session

log = logging.getLogger(__name__)
ADDRESS = "127.0.0.1"
MAX_REQUEST_BYTES = 1 << 20
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; connect-src 'self'"
_HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Frame-Options": "DENY",
}


def review(
    output: str | os.PathLike[str], port: int = 0, browser: bool = True, on_ready: Callable[[str], object] | None = None
) -> None:
    """Serve the review page on this machine, until the process is interrupted.

    Args:
        output: A folder that `gliomask segment` wrote.
        port: With 0, a free one is taken.
        browser: Open the page in the web browser.
        on_ready: Is given the page's link, which is otherwise logged.

    Raises:
        GliomaskError: The folder holds no results, or the port is taken.
    """
    if not 0 <= port < 1 << 16:
        raise GliomaskError(f"a port is a number up to 65535, not {port}")
    session, token = Session(Path(output)), secrets.token_urlsafe(24)
    try:
        server = create_server(
            make_app(session, token),
            host=ADDRESS,
            port=port,
            threads=8,
            ident="gliomask",
            max_request_body_size=MAX_REQUEST_BYTES,
            outbuf_overflow=1 << 28,  # Images stay in memory, and never pass through a temporary file.
        )
    except OSError as error:
        session.close()
        raise GliomaskError(f"cannot listen on port {port} ({error.strerror}); choose another with --port") from error
    try:
        link = f"http://{ADDRESS}:{server.effective_port}/?token={token}"  # type: ignore[union-attr]
        in_background(session.desk(session.cases()[0]["name"]).state)  # While the browser starts.
        on_ready(link) if on_ready else log.info("review at %s", link)
        if browser:
            in_background(lambda: webbrowser.open(link))
        server.run()
    finally:
        server.close()
        session.close()


def make_app(session: Session, token: str) -> Flask:
    """No route takes a path: a case is named in the query, and must be one of the folder's."""
    app = Flask(__name__, static_folder=None)

    @app.before_request
    def guard() -> None:
        # Another site may point its own name at this address, or send the browser here.
        own = {f"{host}:{request.environ['SERVER_PORT']}".removesuffix(":80") for host in (ADDRESS, "localhost")}
        if (
            request.headers.get("Host") not in own
            or request.headers.get("Origin", f"http://{request.host}") != f"http://{request.host}"
        ):
            abort(403, "this server answers only its own page")
        given = request.headers.get("X-Token") or (request.args.get("token", "") if request.path == "/" else "")
        if not hmac.compare_digest(given.encode(), token.encode()):
            abort(403, "open the link that gliomask review printed when it started")

    @app.after_request
    def harden(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    @app.errorhandler(Exception)
    def explain(error: Exception) -> tuple[Json, int]:
        if isinstance(error, HTTPException):
            return {"error": error.description}, error.code or 500
        log.debug("%s", request.path, exc_info=True)
        status = 409 if isinstance(error, ConflictError) else 422 if isinstance(error, GliomaskError) else 500
        return {"error": reason_for(error)}, status

    def named() -> tuple[str, Desk]:
        try:
            return request.args["case"], session.desk(request.args["case"])
        except KeyError:
            abort(404, "this folder has no such case")

    @app.get("/")
    def page() -> Response:
        nonce = secrets.token_urlsafe(16)
        html = render("review.html", folder=session.store.root.absolute().name, cases=session.cases(), nonce=nonce)
        policy = f"{_POLICY}; script-src 'nonce-{nonce}'"
        return Response(
            html.encode(errors="backslashreplace"), headers={"Content-Security-Policy": policy}, mimetype="text/html"
        )

    @app.get("/state")
    def state() -> Json:
        name, desk = named()
        shown = desk.state()
        session.prepare_brush(name)
        if desk.owes_outputs:
            session.changed(name, is_done=False)
        return shown

    @app.get("/images")
    def images() -> Response:
        return Response(
            b"".join(image.tobytes() for image in named()[1].scene.images.values()), mimetype="application/octet-stream"
        )

    @app.post("/edit")
    def edit() -> Json:
        (name, desk), asked = named(), parse(Edit, request.get_json())
        shown = desk.edit(asked)
        if not asked.preview:
            session.changed(name, is_done=False)
        return shown

    @app.post("/verdict")
    def verdict() -> Json:
        name, desk = named()
        shown = desk.judge(parse(Judgement, request.get_json()))
        session.changed(name, is_done=True)
        return shown

    return app
