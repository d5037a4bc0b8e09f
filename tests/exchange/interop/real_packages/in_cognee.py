"""Load an export into Cognee, and save the graph that it then holds."""

import asyncio
import json
import runpy
import zipfile
from pathlib import Path

import cognee


async def main():
    zipfile.ZipFile("export").extractall("cogx")
    await runpy.run_path("snippet.py")["load_into_cognee"]("cogx", index_vectors=False)
    graph = await cognee.export("skill_memory")
    names = {str(node.id): getattr(node, "name", "") for node in graph.nodes}
    facts = [
        [names[e.source_id], e.relationship, names[e.target_id], e.properties] for e in graph.edges
    ]
    Path("result.json").write_text(json.dumps(facts, default=str))


if __name__ == "__main__":
    asyncio.run(main())
