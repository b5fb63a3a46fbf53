from tests.display.driver import window

__all__ = ["window"]
