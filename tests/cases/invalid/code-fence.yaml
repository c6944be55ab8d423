```yaml
steps:
  - reload
```
