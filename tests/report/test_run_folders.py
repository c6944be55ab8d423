import shutil

from fast_browser_scenario.report.run_folders import kept_runs, new_run_folder, prune, release


def finished(output):
    folder = new_run_folder(output)
    release(folder)
    return folder


def test_the_newest_folders_are_kept_even_within_one_second(tmp_path):
    folders = [finished(tmp_path / "out") for _ in range(6)]
    prune(tmp_path / "out", 2)
    assert kept_runs(tmp_path / "out") == [folders[5], folders[4]]
    assert [path.stat().st_mode & 0o777 for path in (tmp_path / "out").iterdir()] == [0o700, 0o700]


def test_a_folder_in_use_stays(tmp_path):
    busy = new_run_folder(tmp_path)
    prune(tmp_path, 0)
    assert busy.exists()
    release(busy)
    prune(tmp_path, 0)
    assert not busy.exists()


def test_only_our_own_folders_are_deleted(tmp_path):
    output, elsewhere = tmp_path / "out", finished(tmp_path / "elsewhere")
    shutil.copytree(finished(output), output / "copy")
    (output / "2020-01-01_00-00-00_lookalike").mkdir()
    (output / elsewhere.name).symlink_to(elsewhere)
    prune(output, 0)
    assert {path.name for path in output.iterdir()} == {"copy", "2020-01-01_00-00-00_lookalike", elsewhere.name}
    assert elsewhere.exists()
