"""Speed against peers, and skill on real regions. None of this is shipped."""
