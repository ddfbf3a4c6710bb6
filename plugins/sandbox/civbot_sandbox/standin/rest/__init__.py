"""What the stand-in serves over HTTP: the REST API, the CDN and the OAuth2 login."""
