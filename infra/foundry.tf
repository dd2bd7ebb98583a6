resource "azurerm_cognitive_account" "foundry" {
  name                       = var.name
  location                   = var.location
  resource_group_name        = azurerm_resource_group.this.name
  kind                       = "AIServices"
  sku_name                   = "S0"
  custom_subdomain_name      = var.name
  project_management_enabled = true
  local_auth_enabled         = false

  identity {
    type = "SystemAssigned"
  }
}

resource "azurerm_cognitive_account_project" "this" {
  name                 = "nordlicht"
  location             = var.location
  cognitive_account_id = azurerm_cognitive_account.foundry.id

  identity {
    type = "SystemAssigned"
  }
}

resource "azurerm_cognitive_deployment" "model" {
  for_each = { chat = var.chat_model, embedding = var.embedding_model }

  name                 = each.value.name
  cognitive_account_id = azurerm_cognitive_account.foundry.id

  model {
    format  = "OpenAI"
    name    = each.value.name
    version = each.value.version
  }

  # A global deployment may process a prompt anywhere. This one keeps to Microsoft's EU data zone.
  sku {
    name     = "DataZoneStandard"
    capacity = each.value.capacity
  }

  # The account takes one change at a time.
  depends_on = [azurerm_cognitive_account_project.this]
}
