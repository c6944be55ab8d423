from fast_browser_scenario.judge.calibration import capture_samples

MEASURED = {
    "blank": {"blank"},
    "dark on dark": {"contrast"},
    "overlap": {"overlap"},
    "broken image": {"broken_images"},
    "overflow": {"overflow"},
    "console error": {"no_console_errors"},
}


def test_the_measured_checks_find_their_faults_and_nothing_else(in_browser):
    trials = in_browser(capture_samples)
    assert len(trials) >= 20
    assert {trial.sample.fault for trial in trials} > {None, *MEASURED}
    found = {trial.sample.name: {finding.check for finding in trial.look.findings} for trial in trials}
    assert found == {trial.sample.name: MEASURED.get(trial.sample.fault, set()) for trial in trials}
