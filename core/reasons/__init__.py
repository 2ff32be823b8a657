"""Why a place scores as it does."""
