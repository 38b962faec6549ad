"""JSON Schemas of the YAML files, so that an editor can complete and check them."""

from collections.abc import Callable
from typing import Any

from pydantic import BaseModel

from game.content.demo_script import Script
from game.content.library import EXTENDS, OFF, section_fields
from game.content.normalise import entry_model
from game.content.terrain_file import TerrainFile
from game.core.ruleset import AnyRules
from game.rulesets import REGISTRY, rule_set

Schema = dict[str, Any]

_TEXT = {"type": "string"}
_DRAFT = "http://json-schema.org/draft-07/schema#"


def scenario_schema() -> Schema:
    return _for_each_rule_set("Hexside scenario", _scenario) | {"required": ["map"]}


def types_schema() -> Schema:
    return _for_each_rule_set("Hexside types file", _types_file)


def terrain_schema() -> Schema:
    body, definitions = _layer(TerrainFile, "")
    _allow_extends(definitions["TerrainType"])
    _allow_extends(definitions["EdgeType"])
    return {"$schema": _DRAFT, **body, "title": "Hexside terrain file", "definitions": definitions}


def demo_schema() -> Schema:
    body, own = _layer(Script, "demo.")
    scenario = scenario_schema()
    definitions = own | scenario.pop("definitions")
    del scenario["$schema"]
    text = "A bundled scenario's name, a file relative to this one, or the scenario itself."
    fields = body["properties"]
    fields |= {"format": {"const": 1}, "scenario": {"anyOf": [_TEXT, scenario], "description": text}}
    step = own["demo.ScriptStep"]["properties"]
    for name in ("do", "prepare", "solution", "arcs"):
        step[name] = {
            "anyOf": [_TEXT, {"type": "array", "items": _TEXT}],
            "description": step[name]["description"],
        }
    origins = step["origin"]
    step["origin"] = {"anyOf": [origins["items"], origins], "description": origins["description"]}
    for name in ("expect", "goal"):
        step[name]["additionalProperties"] = {"type": ["string", "number", "boolean", "array"]}
    head = {"$schema": _DRAFT, **body, "title": "Hexside demo", "description": "A scenario and its steps."}
    return head | {"required": ["scenario", "steps"], "definitions": definitions}


SCHEMAS: dict[str, Callable[[], Schema]] = {
    "scenario": scenario_schema,
    "types": types_schema,
    "terrain": terrain_schema,
    "demo": demo_schema,
}


def _for_each_rule_set(title: str, shape: Callable[[type[AnyRules], Schema], Schema]) -> Schema:
    cases = []
    definitions: dict[str, Schema] = {}
    for kind in map(rule_set, REGISTRY):
        body, own = _layer(kind.setup_model, f"{kind.name}.")
        unit = own[f"{kind.name}.{kind.unit_model.__name__}"]
        unit |= {
            "required": ["id", "type", "side"],
            "anyOf": [{"required": ["at"]}, {"required": ["arrives"]}],
        }
        own[f"{kind.name}.Condition"] = {"anyOf": [_TEXT, own[f"{kind.name}.Condition"]]}
        for name, hint in section_fields(kind).items():
            if model := entry_model(hint):
                _allow_extends(own[f"{kind.name}.{model.__name__}"])
                _allow_off(body["properties"][name])
        named = {"properties": {"rules": {"const": kind.name}}, "required": ["rules"]}
        cases.append({"if": named, "then": shape(kind, body)})
        definitions |= own
    rules = {"rules": {"enum": list(REGISTRY), "description": "The rule set."}}
    head = {"$schema": _DRAFT, "title": title, "type": "object", "properties": rules}
    return head | {"allOf": cases, "definitions": definitions}


def _scenario(kind: type[AnyRules], body: Schema) -> Schema:
    in_place = body["properties"]["types"]
    listed = {"type": "array", "items": {"anyOf": [_TEXT, in_place]}}
    text = "Types files, relative to this one, or the types themselves."
    body["properties"]["types"] = {"anyOf": [listed, _TEXT, in_place], "description": text}
    return body


def _types_file(kind: type[AnyRules], body: Schema) -> Schema:
    fields = ("format", "rules", *section_fields(kind))
    return body | {"properties": {name: body["properties"][name] for name in fields}}


def _layer(model: type[BaseModel], prefix: str) -> tuple[Schema, dict[str, Schema]]:
    """The model's schema and those it refers to. No field is required, since an earlier layer may give it."""
    body = _in_draft_7(model.model_json_schema(ref_template=f"#/definitions/{prefix}{{model}}"))
    return body, {prefix + name: schema for name, schema in body.pop("$defs", {}).items()}


def _in_draft_7(part: Any) -> Any:
    """A part of a schema rewritten in draft 7, which is the one that editors know best."""
    if isinstance(part, list):
        return [_in_draft_7(item) for item in part]
    if not isinstance(part, dict):
        return part
    kept = (
        (key, value) for key, value in part.items() if not (key == "required" and isinstance(value, list))
    )
    return {"items" if key == "prefixItems" else key: _in_draft_7(value) for key, value in kept}


def _allow_extends(schema: Schema) -> None:
    schema["properties"][EXTENDS] = _TEXT | {
        "description": "Another entry, whose fields this one starts from."
    }


def _allow_off(section: Schema) -> None:
    off = {"enum": [*OFF, False], "description": "Removes the entry."}
    section["additionalProperties"] = {"anyOf": [section["additionalProperties"], off]}
