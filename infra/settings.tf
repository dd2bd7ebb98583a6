# tests/test_infra.py holds these names against nordlicht/settings.py.

# The models state no data location: Microsoft's EU data zone can include Norway and Switzerland.
locals {
  settings = {
    NORDLICHT_AZURE__CLIENT_ID = azurerm_user_assigned_identity.this.client_id

    NORDLICHT_COSMOS__URL      = azurerm_cosmosdb_account.this.endpoint
    NORDLICHT_COSMOS__DATABASE = azurerm_cosmosdb_sql_database.this.name

    NORDLICHT_SCHEDULER__ENDPOINT = local.scheduler.endpoint.value
    NORDLICHT_SCHEDULER__TASK_HUB = local.task_hub

    NORDLICHT_MODEL__KIND = "foundry"
    NORDLICHT_MODEL__URL  = "https://${var.name}.services.ai.azure.com/api/projects/${azurerm_cognitive_account_project.this.name}"
    NORDLICHT_MODEL__NAME = azurerm_cognitive_deployment.model["chat"].name

    NORDLICHT_ENCODER__KIND  = "endpoint"
    NORDLICHT_ENCODER__URL   = "https://${var.name}.openai.azure.com/openai/v1"
    NORDLICHT_ENCODER__MODEL = azurerm_cognitive_deployment.model["embedding"].name
    NORDLICHT_ENCODER__ENTRA = "true"

    NORDLICHT_SERVER__URL = "https://api.${azurerm_container_app_environment.this.default_domain}"
    # The environment's own ingress.
    NORDLICHT_SERVER__TRUSTED_PROXIES = "[\"100.100.0.0/16\"]"

    NORDLICHT_TELEMETRY__OTLP_ENDPOINT = "http://127.0.0.1:4318"
  }
}
