"""Words the moments of Sevens: call-outs, the hands that were left, the finale and the reasons for hints."""
