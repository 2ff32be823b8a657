"""Tables as laboratories and spreadsheets save them."""
