"""A module per family of formats. Each turns a `Source` into `Batch`es under the file's own column names."""
