"""Tables, migrations, and the queries that flows and the service share."""
