"""Small programs that a careless build would change. Each prints what it finds."""

BUILT_IN_TYPES = """
import io, struct
from collections import OrderedDict, deque, namedtuple

class Shelf:
    '''Our own methods and variables have the names of the built-in types' methods.'''
    def __init__(self):
        self._items = []
        self.start = self.args = self.value = 0
    def add(self, item): self._items.append(item)
    def discard(self, item): self._items.remove(item)
    def union(self, other): return self._items + other
    def popleft(self): return self._items.pop(0)
    def write(self, text): self.add(text)
    def getvalue(self): return self._items
    def send(self, item): self.add(item)
    def close(self): self._items.clear()

def pack(*parts): return parts
def counter():
    total = 0
    while True:
        total += yield total

def run(sep="-"):
    seen, shelf, queue, stream = set(), Shelf(), deque((), 4), io.StringIO()
    for target in (seen, shelf):
        target.add(1); target.add(2); target.discard(1)
        print(sorted(target.union([3])))
    queue.append(5)
    print(queue.popleft(), shelf.popleft())
    for target in (stream, shelf):
        target.write("x"); print(target.getvalue()); target.close()
    summing = counter(); next(summing)
    print(summing.send(4), range(2, 9).start, struct.pack("<H", 258), pack(1))
    Point = namedtuple("Point", "left top")
    left, key, reverse = 1, abs, True
    point = Point(left=left, top=2)
    print(point.left, point.top, sorted([1, -3], key=key, reverse=reverse), sep=sep)
    print(list(OrderedDict(left=1)), "{left} {top:>3}".format(left=left, top=key(-2)))
    print((258).to_bytes(2, "little"), bytes(memoryview(b"abc")[1:]), f"{left!r:>4}|{{}}")
    try:
        raise ValueError("a", 2)
    except ValueError as error:
        print(error.args, type(error).__name__)
run()
"""

PROGRAMS = {
    "built-in types": {"main": BUILT_IN_TYPES},
    "one name in several modules": {
        "first": "_KIND = 'a'\nprint('first')\ndef kind(): return _KIND, max(1, 2)",
        "second": "from core.third import late\n_KIND = 'b'\ndef max(*_): return _KIND, late",
        "third": "print('third')\nlate = 0\ndef bump():\n global late\n late += 1",
        "fourth": "from core.first import kind as other\nprint('fourth', other())\nkind = 4",
        "main": """
print("main")
import core.first
from core.second import max as most
from core.third import bump, late
from core.fourth import kind
bump()
def again():
    from core.first import kind
    from core.third import late
    return kind(), late
print(most(), late, kind, again())
""",
    },
    "names in strings": {
        "main": """
class Thing:
    FIELDS = "_first _second"
    def __init__(self):
        self._first, self._second, self._third = 1, 2, 3
    def _on_press(self): return self._third
    def _on_release(self): return -self._third
thing = Thing()
setattr(thing, "_third", 9)
print([getattr(thing, name) for name in Thing.FIELDS.split()])
for event in ("press", "release"):
    print(getattr(thing, "_on_" + event)(), getattr(thing, f"_on_{event}")())
"""
    },
    "an object's dictionary": {
        "main": """
class Thing:
    def __init__(self): self._size = 1
print(Thing().__dict__)
"""
    },
    "attribute hooks": {
        "main": """
class Echo:
    def __getattr__(self, name): return name
    def ask(self): return self._anything
print(Echo().ask())
"""
    },
    "a module's dictionary": {
        "main": """
_SIZE = 3
def _helper(): return _SIZE
globals()["_SIZE"] = 4
print(_helper(), sorted(name for name in globals() if name[:2] in ("_h", "_S")))
"""
    },
    "keywords": {
        "main": """
def _area(width, height=1, *, depth=1): return width * height * depth
def _rest(first, **rest): return first, sorted(rest)
print(_area(height=2, width=3), _area(**{"width": 2, "depth": 5}), _rest(1, a=2, **{"b": 3}))
"""
    },
    "scopes": {
        "main": """
size, _count = 5, 0
def _outer(step, len=len):
    total = 0
    def inner(amount=step):
        nonlocal total
        global _count
        total += amount; _count += 1
    inner(); inner(2)
    return total, [size for size in range(2)], size, (lambda step: step + total)(1), len("ab")
def _wide(): return 7
class Box:
    _side = 2
    def _first(self): return 1
    def _second(self): return self._first()
    double = _side * _wide()
    @property
    def side(self): return self._side
    @side.setter
    def side(self, side): self._side = side
    def scaled(self, double=double): return double * self._second()
box = Box(); box.side = 4
print(_outer(3), _count, box.side, box.scaled())
"""
    },
    "a function and a method of one name": {
        "main": """
def _marked(kind):
    kind.mark = 1
    return kind
class One:
    def _marked(self): return 2
    def get(self): return self._marked()
@_marked
class Other: pass
print(One().get(), Other.mark)
"""
    },
    "functions' and classes' names": {
        "main": """
class _Fault(Exception): pass
def _helper(): pass
print(_Fault.__name__, _helper.__name__)
"""
    },
    "mixins in other modules": {
        "left": "class Left:\n def fill(self): self._one = 1\n def get(self): return self._one",
        "right": "class Right:\n def put(self): self._two = 2\n def ask(self): return self._hook()",
        "main": """
from core.left import Left as Base
from core.right import Right
class Both(Base, Right):
    def _hook(self):
        self._three = 3
        return self._two
both = Both(); both.fill(); both.put()
print(both.ask(), both.get())
""",
    },
    "bases that are computed": {
        "left": "class Left:\n def fill(self): self._one = 1\n def get(self): return self._one",
        "right": "class Right:\n def put(self): self._two = 2",
        "main": """
from core import left, right
class Both(left.Left, right.Right): pass
Made = type("Made", (left.Left, right.Right), {})
for both in (Both(), Made()):
    both.fill(); both.put()
    print(both.get())
""",
    },
    "a class made by type()": {
        "main": """
class Left:
    def fill(self): self._one = 1
    def get(self): return self._one
class Right:
    def put(self): self._two = 2
both = type("Both", (Left, Right), {})(); both.fill(); both.put()
print(both.get())
"""
    },
    "a borrowed method": {
        "main": """
class Lender:
    def mark(self): self._mark = 1
class Borrower:
    mark = Lender.mark
    def run(self):
        self._own = 2
        self.mark()
        return self._own
print(Borrower().run())
"""
    },
    "a library's private names": {
        "main": """
import library
from library import Base, _shared
class Ours:
    def __init__(self): self._secret = self._state = 1
    def _hook(self): return 0
class Child(Base):
    def _hook(self): return self._state
print(library.thing._secret, Child().run(), _shared)
"""
    },
    "another module's variables": {
        "tools": """
_LIMIT = 3
SPEED = 4
SHAPE_L = 5
LOADED = 6
def _helper(): return _LIMIT
def speed(): return SPEED
""",
        "late": "DEPTH = 2\ndef _deep(): return DEPTH\ndef deep(): return _deep()",
        "main": """
import core.tools
from core import tools
from core.tools import _helper
tools.SPEED = 9
print(_helper(), tools._LIMIT, tools.speed(), getattr(tools, "SHAPE_" + "L"), core.tools.LOADED)
late = __import__("core.late", None, None, ("deep",))
print(late.DEPTH, getattr(late, "deep")())
""",
    },
    "star imports": {
        "tools": "SIZE = 2\ndef helper(): return SIZE\ndef other(): return helper()",
        "main": "SIZE = 1\nfrom core.tools import *\nprint(SIZE, helper(), other())",
    },
    "imports that are passed on": {
        "sizes": "WIDTH = 10\nclass Frame: pass",
        "middle": "from core.sizes import WIDTH, Frame\ndef f(frame: Frame): return WIDTH",
        "main": """
import core.middle
from core.middle import Frame
print(type(Frame()).__name__, core.middle.WIDTH)
""",
    },
    "imports with effects": {
        "registry": "GAMES = []\ndef register(name): GAMES.append(name)",
        "first": "from core.registry import register\nSIZE = 1\nregister('first')",
        "second": "from core.registry import GAMES\nclass Game:\n GAMES.append('second')",
        "third": "import core.loud\nSIZE = 3",
        "loud": "print('loaded')",
        "main": """
from core import third
from core.first import SIZE
from core.second import Game
from core.registry import GAMES
def play(game: Game): return SIZE + third.SIZE
print(GAMES, play(None))
""",
    },
    "an import that is tried": {
        "main": """
TYPE_CHECKING = False
try:
    from struct import Missing
    found = True
except ImportError:
    Missing, found = None, False
def use(thing: Missing): pass
if not TYPE_CHECKING:
    print(found)
"""
    },
}

# On the board, but not built with the program.
LIBRARY = """
_shared = 7
class Base:
    def __init__(self): self._secret = self._state = 8
    def run(self): return self._hook()
thing = Base()
"""
