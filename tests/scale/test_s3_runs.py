from tests.support import paperclaims, run, table_checksums, write_papers


def test_a_run_from_and_to_s3_gives_the_tables_of_a_local_one(bucket, tmp_path):
    for name, numbers in {"a.csv": [1, 2], "deep/b c.csv": [2, 3]}.items():
        (bucket / "raw" / name).write_bytes(write_papers(tmp_path / "raw" / name, numbers).read_bytes())
    run(tmp_path / "raw", out=tmp_path / "out")

    assert "3 papers, 1 reject" in run(bucket / "raw", out=bucket / "out")
    assert table_checksums(bucket / "out") == table_checksums(tmp_path / "out")
    assert "Nothing changed" in run(bucket / "raw", out=bucket / "out")

    (bucket / "raw/c.csv").write_bytes(write_papers(tmp_path / "c.csv", range(9)).read_bytes())
    for out in ("out", "other"):
        run(bucket / "raw/c.csv", out=bucket / out)
    swept, fresh = (
        {file.name for file in (bucket / out / ".paperclaims-cache/files").iterdir()} for out in ("out", "other")
    )
    assert swept == fresh


def test_a_missing_object_or_bucket_gets_one_message(bucket, tmp_path):
    missing = paperclaims("run", bucket / "absent.csv", "--out", tmp_path / "out")
    assert missing.output == f"Error: {bucket / 'absent.csv'}: no such file or folder\n"

    nowhere = paperclaims("run", write_papers(tmp_path / "a.csv", [1]), "--out", "s3://absent/out")
    assert nowhere.exit_code == 1
    assert len(nowhere.output.splitlines()) == 1
    assert "s3://absent" in nowhere.output
