"""The project's parts, under the names that Kedro's own settings give them."""

CONF_SOURCE = "/tmp/project"
CONFIG_LOADER_CLASS = "kedro.config.OmegaConfigLoader"
CONFIG_LOADER_ARGS = {"base_env": "defaults", "default_run_env": "defaults", "merge_strategy": {"parameters": "soft"}}
SESSION_STORE_CLASS = "kedro.framework.session.shelvestore.ShelveStore"
DATA_CATALOG_CLASS = "kedro.io.DataCatalog"
RUNNERS = {"sequential": "kedro.runner.SequentialRunner", "threads": "kedro.runner.ThreadRunner"}
