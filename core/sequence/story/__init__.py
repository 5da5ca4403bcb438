"""Words the moments of Sequence: call-outs, the finale and the reasons for hints."""
