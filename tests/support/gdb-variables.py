"""Run inside gdb by gdb-variables.ts: writes every step of a program, with its variables, to steps.json."""

import json
import math
import re

import gdb

UNSET = 0xFE  # What -ftrivial-auto-var-init=pattern writes
FREED = 0xDD
MOST_ELEMENTS = 100
CONTAINERS = ("vector", "set", "multiset", "list", "deque")
GENERATED = re.compile(r"^_GLOBAL__|__static_initialization|D0Ev$")
POINTERS = (gdb.TYPE_CODE_PTR, gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF)

with open("lines.json", encoding="utf8") as file:
    LINES = json.load(file)


def unreadable(reason):
    return {"?": reason}


def memory(address, size):
    return bytes(gdb.selected_inferior().read_memory(int(address), size))


def is_filled(address, size, byte):
    return address is not None and set(memory(address, size)) == {byte}


def is_char(kind):
    return kind.strip_typedefs().unqualified().name == "char"


def library_name(kind):
    match = re.match(r"(?:std|__gnu_cxx)::(?:__cxx11::)?(\w+)", kind.strip_typedefs().tag or "")
    return match and match[1]


def text_at(address, most=1000):
    found = b""
    while len(found) < most and (byte := memory(int(address) + len(found), 1))[0] not in (0, UNSET):
        found += byte
    return found.decode()


def target_of(pointer, path):
    if int(pointer) == 0 or int(pointer) & 0xFFFFFFFF == 0xFEFEFEFE:
        return None
    if is_filled(pointer, 1, FREED) and is_filled(pointer, 4, FREED):
        return unreadable("dangling")
    target = pointer.dereference()
    if is_char(target.type):
        return None if is_filled(pointer, 1, UNSET) else text_at(pointer)
    return read(target, path)


def elements(values, path):
    found = []
    for value in values:
        if len(found) == MOST_ELEMENTS:
            return found + [unreadable("rest")]
        found.append(read(value, path))
    return found


def read_library(value, name, path):
    if name == "basic_string":
        return memory(value["_M_dataplus"]["_M_p"], int(value["_M_string_length"])).decode()
    if name == "array":
        return read(value["_M_elems"], path)
    if name == "pair":
        return {key: read(value[key], path) for key in ("first", "second")}
    if name.endswith("stream") or name == "mersenne_twister_engine":
        return unreadable("stream or engine")
    if name == "exception" or name.endswith("_error") or name in ("out_of_range", "invalid_argument"):
        return {"#library": name}
    printer = gdb.default_visualizer(value)
    if name.endswith("iterator"):
        return read(printer.to_string() if name == "__normal_iterator" else tree_node(value), path)
    children = [child for _, child in printer.children()]
    if name in ("unique_ptr", "shared_ptr"):
        return target_of(children[0], path)
    if name == "map":
        pairs = zip(children[::2], children[1::2])
        return [{"first": read(key, path), "second": read(item, path)} for key, item in pairs]
    if name in CONTAINERS:
        return elements(map(gdb.Value, children), path)
    raise TypeError(f"Nothing here reads a std::{name}")


def tree_node(iterator):
    """A node's element follows its links."""
    element = iterator.type.strip_typedefs().template_argument(0)
    return (iterator["_M_node"] + 1).reinterpret_cast(element.pointer()).dereference()


def members(value, path):
    found = {}
    for field in value.type.strip_typedefs().fields():
        if field.is_base_class:
            name = library_name(field.type)
            found.update({"#library": name} if name else members(value[field], path))
        elif field.bitsize:
            found[field.name] = int(value[field])
        elif hasattr(field, "bitpos") and not field.name.startswith("_vptr"):
            # g++ puts two underscores before the name of a lambda's capture.
            found[field.name.removeprefix("__")] = read(value[field], path)
    return found


def most_derived(value):
    """gdb's own dynamic_cast gives wrong addresses. The vtable holds the offset of the whole object."""
    if is_filled(value.address, min(8, value.type.sizeof), UNSET):
        return value
    kind = value.dynamic_type.strip_typedefs()
    if kind.tag == value.type.strip_typedefs().tag:
        return value
    vtable = value.address.reinterpret_cast(gdb.lookup_type("long").pointer().pointer()).dereference()
    return gdb.Value(int(value.address) + int(vtable[-2])).cast(kind.pointer()).dereference()


def read(value, path=()):
    kind = value.type.strip_typedefs()
    if kind.code == gdb.TYPE_CODE_PTR:
        return target_of(value, path)
    if kind.code in POINTERS:
        return read(value.referenced_value(), path)
    if kind.code == gdb.TYPE_CODE_ARRAY:
        size = kind.range()[1] + 1
        if is_char(kind.target()):
            return None if is_filled(value.address, 1, UNSET) else text_at(value.address, size)
        return elements((value[i] for i in range(size)), path)
    if kind.code == gdb.TYPE_CODE_STRUCT:
        name = library_name(kind)
        if name:
            is_unbuilt = name not in ("array", "pair") and is_filled(value.address, 8, UNSET)
            return None if is_unbuilt else read_library(value, name, path)
        value = most_derived(value)
        place = (int(value.address), value.type.strip_typedefs().tag)
        return unreadable("cycle") if place in path else members(value, path + (place,))
    if is_filled(value.address, kind.sizeof, UNSET):
        return None
    if kind.code == gdb.TYPE_CODE_FLT:
        number = float(value)
        if not math.isfinite(number):
            return str(number)
        return {"#float": number} if kind.sizeof == 4 else number
    if kind.code == gdb.TYPE_CODE_BOOL:
        return bool(value)
    if kind.code == gdb.TYPE_CODE_ENUM:
        return str(value).split("::")[-1]
    if is_char(kind):
        return chr(int(value) & 0xFF)
    return int(value) if abs(int(value)) <= 2**53 else str(int(value))


def function_block(pc):
    block = gdb.block_for_pc(pc)
    while block.function is None:
        block = block.superblock
    return block


def statement_of(file, line):
    return LINES[file].get(str(line), {}).get("line")


def captures_of(frame):
    if not any(symbol.name == "__closure" for symbol in function_block(frame.pc())):
        return []
    return [field.name.removeprefix("__") for field in frame.read_var("__closure").type.target().fields()]


def locals_of(frame, call, file, line):
    found, hidden = {}, set()
    block = frame.block()
    captures = captures_of(frame)
    while True:
        # g++ keeps a range-for's variable in scope between passes, when it no longer exists.
        is_range_for = any(symbol.name == "__for_range" for symbol in block)
        for symbol in block:
            name = symbol.name
            if name in hidden or name.startswith("__") or not (symbol.is_variable or symbol.is_argument):
                continue
            declared = statement_of(file, symbol.line)
            starts = [pc for pc in STARTS.get((file, declared), []) if block.start <= pc < block.end]
            if is_range_for and declared == line:
                is_past = False
            elif symbol.is_argument or name in captures:
                is_past = True
            elif not starts:
                is_past = symbol.line < line  # A static local has no code of its own.
            else:
                is_past = min(starts) in call.reached and min(starts) < frame.pc()
            if is_past:
                found[name] = read(symbol.value(frame))
            if is_past or declared == line:
                hidden.add(name)
        if block.function:
            return found
        block = block.superblock


def own_globals():
    blocks = {}
    for pc in ROWS:
        block = gdb.block_for_pc(pc)
        blocks[block.static_block.start] = (block.global_block, block.static_block)
    return {
        symbol.name.split("[abi:")[0]: symbol
        for pair in blocks.values()
        for block in pair
        for symbol in block
        if symbol.symtab and symbol.symtab.filename.split("/")[-1] in LINES
        if (symbol.is_variable or symbol.is_constant) and not symbol.name.startswith("__")
        if symbol.addr_class == gdb.SYMBOL_LOC_STATIC or symbol.type.code != gdb.TYPE_CODE_ENUM
    }


def mark_unbuilt(frame):
    """g++ does not fill temporaries, whose old bytes would pass for members' values."""
    names = re.sub(r"<.*?>", "", frame.name()).split("(")[0].split("::")
    if len(names) > 1 and names[-1] == names[-2]:
        this = frame.read_var("this")
        is_static = gdb.execute(f"info symbol {int(this)}", to_string=True).count(" in section ")
        if not is_static:
            gdb.selected_inferior().write_memory(this, bytes([UNSET]) * this.type.target().sizeof)


class Call:
    def __init__(self):
        self.reached = set()
        self.statement = None
        self.visit = set()
        self.brace = None
        self.endings = []

    def begins_step(self, pc, about):
        """g++ comes back into a statement after calls. Only a loop's next pass repeats an address."""
        statement = about["line"]
        if about["isBrace"]:
            is_new, self.brace = self.brace != statement, statement
            return is_new
        if about["isLoop"]:
            is_new = statement != self.statement or pc in self.visit
        else:
            function = function_block(pc)
            starts = STARTS[ROWS[pc][0], statement]
            is_new = pc == min(start for start in starts if function.start < start < function.end)
        if is_new:
            self.statement, self.visit, self.brace = statement, set(), None
        self.visit.add(pc)
        return is_new


def snapshot(frame, call, file, line):
    step = {"file": file, "line": line, "function": frame.name()}
    try:
        step["variables"] = locals_of(frame, call, file, line)
        step["globals"] = {name: read(symbol.value()) for name, symbol in GLOBALS.items()}
    except (gdb.error, UnicodeError, MemoryError, OverflowError) as error:
        step["error"] = repr(error)
    return step


class Row(gdb.Breakpoint):
    def __init__(self, pc):
        super().__init__(f"*{pc}", internal=True)
        self.pc = pc
        self.is_entry = pc == function_block(pc).start

    def stop(self):
        frame = gdb.newest_frame()
        caller = int(frame.older().read_register("sp"))
        if self.is_entry:
            calls[caller] = Call()
            return False
        call = calls[caller]
        file, line = ROWS[self.pc]
        about = LINES[file].get(str(line))
        if about and not call.reached:
            mark_unbuilt(frame)
        # g++ puts each use of a capture on the line that opens the lambda.
        is_capture = about and about["opensLambda"] and "operator()" in frame.name()
        if about and not is_capture and call.begins_step(self.pc, about):
            step = snapshot(frame, call, file, about["line"])
            steps.append(step)
            if about["endsFunction"]:
                call.endings.append(step)
            else:
                # g++ also destroys temporaries on the function's last line. It was no end if more follows.
                while call.endings:
                    call.endings.pop().clear()
        call.reached.add(self.pc)
        return False


def read_rows():
    """gdb's own table merges the rows of one line, which hides a loop that is wholly on it."""
    with open("rows.txt", encoding="utf8") as file:
        rows = re.findall(r"^(\S+) +(\d+) +(0x[0-9a-f]+)", file.read(), re.M)
    found = {int(pc, 16): (name, int(line)) for name, line, pc in rows if name in LINES}
    is_written = lambda pc: not GENERATED.search(gdb.execute(f"info symbol {pc}", to_string=True).split()[0])
    return {pc: place for pc, place in found.items() if is_written(function_block(pc).start)}


gdb.execute("set print demangle off")
ROWS = read_rows()
gdb.execute("set print demangle on")
STARTS = {}
for pc, (name, line) in ROWS.items():
    STARTS.setdefault((name, statement_of(name, line)), []).append(pc)
GLOBALS = own_globals()
steps, calls = [], {}

gdb.execute("set backtrace past-main on")
gdb.execute("set breakpoint always-inserted on")
rows = [Row(pc) for pc in ROWS]
gdb.execute("run < input.txt > output.txt")
steps = [step for step in steps if step]
failures = [step for step in steps if "error" in step]
if failures or gdb.selected_inferior().pid:
    raise RuntimeError(f"The program was not read to its end. {failures[:1]}")
with open("steps.json", "w", encoding="utf8") as file:
    json.dump(steps, file)
