"""Writes a plugin's next migration for both engines, with no database server."""

from pathlib import Path
from typing import Any

from aerich.exceptions import NotSupportError
from aerich.migrate import Migrate
from aerich.utils import get_models_describe

from civbot import App, Refusal, Translator
from civbot.maintenance import connected, migration_folder, model_modules, tortoise_config

_ = Translator(__name__)

# Never connected to: the address only selects the dialect.
DIALECTS = {"sqlite": "sqlite://:memory:", "postgres": "postgres://localhost/civbot"}


async def draft_migrations(
    app: App, plugin: str, title: str, *, empty: bool = False
) -> dict[Path, str]:
    """The files that would bring the plugin's migrations up to its models."""
    if plugin not in model_modules(app):
        raise Refusal(_("There is no plugin {name} with a models.py.", name=plugin))
    drafts = {}
    for dialect, url in DIALECTS.items():
        folder = migration_folder(app.plugins[plugin].package.__name__, dialect)
        config = tortoise_config(app, url)
        async with connected(config, models_only=True):
            others = {
                model: description
                for name in config["apps"].keys() - {plugin}
                for model, description in get_models_describe(name).items()
            }
            generator = _generator(folder, others)
            await generator.init(config, plugin, "", offline=True)
            try:
                text = await generator.migrate(title, empty, no_input=True, offline=True)
            except NotSupportError as error:
                raise Refusal(
                    _("aerich cannot write this change ({why}). Use --empty.", why=error)
                ) from None
        if text:
            number = len(generator.get_all_version_files())
            drafts[folder / f"{number}_{title}.py"] = text
    return drafts


def write_migrations(drafts: dict[Path, str]) -> None:
    for path, text in drafts.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")


def _but_itself(model: str, facts: dict[str, Any]) -> dict[str, Any]:
    """Leaves out a table's keys to itself, which aerich would mistake for a circle of tables."""
    kinds = ("fk_fields", "o2o_fields")
    return facts | {k: [key for key in facts[k] if key["python_type"] != model] for k in kinds}


def _generator(folder: Path, others: dict[str, Any]) -> type[Migrate]:
    """aerich's differ with fresh state, told that other plugins' tables already exist."""
    references: dict[tuple[str, str], str] = {}

    class Generator(Migrate):
        @staticmethod
        def get_migration_dir(location: str, app: str) -> Path:
            return folder

        @classmethod
        def _handle_add_models(
            cls, upgrade: bool, new_models: Any, new_table_items: Any, other_table_items: Any = None
        ) -> None:
            added = [
                (name, _but_itself(name, facts), model) for name, facts, model in new_table_items
            ]
            existing: Any = [*other_table_items, *((name, {}, None) for name in others)]
            super()._handle_add_models(upgrade, others | new_models, added, existing)

        @classmethod
        def _handle_relational(cls, *args: Any, **kwargs: Any) -> None:
            *head, old_models, new_models, upgrade = args
            super()._handle_relational(*head, others | old_models, others | new_models, upgrade)  # type: ignore[call-arg]

        @classmethod
        def _add_fk(cls, model: Any, field_describe: Any, reference_table_describe: Any) -> str:
            if cls.dialect != "sqlite":
                return super()._add_fk(model, field_describe, reference_table_describe)
            # SQLite has no ADD CONSTRAINT: the reference has to come with the column.
            references[model._meta.db_table, field_describe["raw_field"]] = (
                f' REFERENCES "{reference_table_describe["table"]}"'
                f" ON DELETE {field_describe['on_delete']}"
            )
            return ""

        @classmethod
        def _drop_fk(cls, model: Any, field_describe: Any, reference_table_describe: Any) -> str:
            if cls.dialect == "sqlite":
                return ""  # it goes with its column
            return super()._drop_fk(model, field_describe, reference_table_describe)

        @classmethod
        def _add_field(cls, model: Any, field_describe: Any, is_pk: bool = False) -> str:
            reference = references.get((model._meta.db_table, field_describe["db_column"]), "")
            return super()._add_field(model, field_describe, is_pk) + reference

        @classmethod
        def _add_operator(
            cls, operator: str, upgrade: bool = True, fk_m2m_index: bool = False
        ) -> None:
            if operator:
                super()._add_operator(operator, upgrade, fk_m2m_index)

        @classmethod
        async def _generate_diff_py(
            cls, name: str, no_input: bool = False, offline: bool = False
        ) -> str:
            return cls._get_diff_file_content()

    for name, value in vars(Migrate).items():
        if isinstance(value, list | dict) and not name.startswith("__"):
            setattr(Generator, name, type(value)())
    Generator._last_version_content = {}
    return Generator
