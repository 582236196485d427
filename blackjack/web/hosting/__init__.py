"""What stands between the network and the pages: servers, proxies, guards, cookies and assets."""
