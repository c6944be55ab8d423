"""Screenshots, and the measurements that go with a capture."""
