"""A validator that reads openapi.yaml takes and refuses the same requests as the service."""

import itertools
import json
import unittest

import harness
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

SPEC = YAML(typ="safe").load(harness.ROOT / "openapi.yaml")

# Each is valid alone, so that only their combination can be at fault.
FIELDS = {
    "piece": "rook",
    "size": 3,
    "grid": "...\n...\n...",
    "fen": "8/8/8/8/8/8/8/N7 w",
    "avoid_attacked": True,
    "to": "c3",
    "to_any": ["c3"],
    "visit": ["c3"],
    "count_routes": True,
    "include_closest": True,
}


class RequestSchemas(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        [cls.port] = harness.free_ports(1)
        cls.enterClassContext(harness.running(harness.gridhop(cls.port)))

    def assert_agreed(self, path, request):
        schema = SPEC["paths"][path]["post"]["requestBody"]["content"]["application/json"]["schema"]
        is_valid = Draft202012Validator(schema | {"components": SPEC["components"]}).is_valid(request)
        reply = harness.ask(self.port, path, json.dumps(request).encode())
        self.assertEqual(is_valid, reply.status == 200, (request, reply.body))

    def test_every_combination_of_a_routes_fields(self):
        unset = {key: False if value is True else None for key, value in FIELDS.items()}
        for count in range(len(FIELDS) + 1):
            for given in map(dict, itertools.combinations(FIELDS.items(), count)):
                self.assert_agreed("/route", {"from": "a1"} | given)
                self.assert_agreed("/route", {"from": "a1"} | unset | given)

    def test_every_combination_of_a_walks_steps(self):
        fields = {"diagonal_cost": 1.5, "cut_corners": "one", "steps": [[0, 1]], "hex": "axial"}
        for count, directions in itertools.product(range(len(fields) + 1), [None, 4, 8]):
            for given in map(dict, itertools.combinations(fields.items(), count)):
                walk = {"from": [0, 0], "to": [0, 1], "directions": directions} | given
                for grid in None, ["..", ".."]:
                    self.assert_agreed("/walk", walk | {"grid": grid})

    def test_every_combination_of_a_walk_maps_ends(self):
        fields = {"from": [0, 0], "from_any": [[0, 0]], "to": [0, 0], "to_any": [[0, 0]], "include_next": True}
        for count in range(len(fields) + 1):
            for given in map(dict, itertools.combinations(fields.items(), count)):
                self.assert_agreed("/walk/map", {"grid": ".."} | given)

    def test_a_batchs_terrain(self):
        for terrain in {}, {"hex": "axial"}, {"grid": ".."}:
            self.assert_agreed("/batch", {"terrain": terrain, "requests": [{"walk_map": {"from": [0, 0]}}]})

    def test_pieces(self):
        for offset in [0, 0], [0, 1], [-1, 1], [2, 1], [1], [1, 1, 1]:
            for piece in {"leap": offset}, {"steps": [offset]}, {"slides": [offset]}, {}, "pawn":
                self.assert_agreed("/route", {"piece": piece, "from": "a1", "to": "c3"})

    def test_grids(self):
        for grid in "", "\n", "..\r\n.#\r\n", "00\n01", [], ["..", ".#"], ["00"]:
            self.assert_agreed("/knight/map", {"grid": grid, "from": [0, 0]})
        for grid in "", "..", "0;3\n2;1\n", [], ["0,3", [2, 1]], ["24"], [[2, 4]]:
            self.assert_agreed("/climb/map", {"grid": grid})
