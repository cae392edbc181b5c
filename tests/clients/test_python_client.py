"""The client that openapi-python-client generates, against the service."""

import io
import re
import unittest
from pathlib import Path

import harness
from gridhop_client import Client, api, models
from gridhop_client.api.batch import batch
from gridhop_client.api.judge_text import judge_knight
from gridhop_client.api.new_puzzles import route_generate
from gridhop_client.api.pictures import draw_knight
from gridhop_client.api.solve import knight, route
from gridhop_client.types import File


class PythonClient(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        [port] = harness.free_ports(1)
        cls.enterClassContext(harness.running(harness.gridhop(port)))
        client = Client(f"http://127.0.0.1:{port}", httpx_args={"trust_env": False})
        cls.client = cls.enterClassContext(client)

    def call(self, operation, body):
        return operation.sync(client=self.client, body=body)

    def test_no_operation_is_left_out(self):
        spec = (harness.ROOT / "openapi.yaml").read_text()
        modules = {path.stem for path in Path(api.__file__).parent.glob("*/[a-z]*.py")}
        self.assertEqual(modules, set(re.findall(r"operationId: (\w+)", spec)))

    def test_a_route(self):
        answer = self.call(knight, models.KnightRequest(from_="a1", to=[0, 7], count_routes=True))
        self.assertEqual((answer.moves, answer.route_count), (6, "108"))
        self.assertEqual((answer.path[0], answer.path[-1]), ([7, 0], [0, 7]))

    def test_a_batch(self):
        entries = [
            models.BatchEntry(climb=models.ClimbRequest(grid=["0013", [0, 0, 0, 0], "2110"])),
            models.BatchEntry(bishop=models.BishopRequest(from_="z9", to="a1")),
        ]
        climb, bishop = self.call(batch, models.BatchRequest(requests=entries)).results
        self.assertEqual(climb.climb.difficulty, 2)
        self.assertEqual(bishop.error.pointer, "/requests/1/bishop/from")

    def test_a_judges_text(self):
        output = self.call(judge_knight, File(io.BytesIO(b"b1 g6\nd4 d5\n")))
        self.assertEqual(output, "4\n3\n")

    def test_a_picture(self):
        self.assertIn("<svg", self.call(draw_knight, models.KnightRequest(from_="a1", to="h8")))

    def test_a_new_puzzle_is_a_request(self):
        made = self.call(route_generate, models.RouteGenerateRequest(models.PieceName.ROOK, 5))
        request = models.RouteRequest.from_dict(made.puzzle.to_dict())
        self.assertEqual(self.call(route, request).moves, 5)

    def test_an_error(self):
        problem = self.call(knight, models.KnightRequest(from_=[0, 0], to=[8, 0]))
        self.assertEqual((problem.status, problem.code, problem.pointer), (422, "off_board", "/to"))

    def test_a_later_release_may_add_a_field_and_a_code(self):
        problem = self.call(knight, models.KnightRequest(from_="a1")).to_dict()
        later = models.Problem.from_dict(problem | {"code": "new_code", "new_field": 1})
        self.assertEqual((later.code, later["new_field"]), ("new_code", 1))
