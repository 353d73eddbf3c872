"""Hansa Teutonica in OpenSpiel. Importing this registers `hansa_teutonica`.

Needs the `openspiel` extra.
"""

try:
    from hansa.openspiel.bots import HansaBot, serve
    from hansa.openspiel.game import HansaGame, HansaState, state_of
except ModuleNotFoundError as error:
    error.add_note("Install hansa with the extra, as in pip install '.[openspiel]'")
    raise

__all__ = ["HansaBot", "HansaGame", "HansaState", "serve", "state_of"]
