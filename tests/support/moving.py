"""A table on the private LAN that a guest has taken over, and a change of that guest's address."""

from tests.support.processes import until


def plays_on(program, moves=4):
    goal = len(program.moves) + moves
    until(lambda: len(program.moves) >= goal, what="more moves")


def change_address(lan, pc, address):
    lan.ip(f"-n pc{pc} addr flush dev eth0")
    lan.ip(f"-n pc{pc} addr add {address}/24 broadcast + dev eth0")


def taken_over(lan, programs, computers):
    """The host on pc1 quits. Gives the guest that took over, its computer, and the other guests."""
    table = ["sevens", "--headless", "--players", len(computers), "--rounds", 99, "--away", 600, "--pace", 0]
    host = programs.start("pc1", "host", *table, on=lan.on(1))
    guests = {
        pc: programs.start(f"pc{pc}", "bot", "10.77.0.1", "--name", f"G{pc}", "--pace", 50, on=lan.on(pc))
        for pc in computers
    }
    plays_on(host, 20)
    host.process.terminate()
    [pc] = until(lambda: [pc for pc in guests if f"G{pc} now hosts" in guests[pc].errors], what="a new host")
    heir = guests.pop(pc)
    plays_on(heir)
    return heir, pc, list(guests.values())
