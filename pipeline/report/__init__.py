"""What a release says about itself: the dataset card and the report for people, the descriptors for programs."""
