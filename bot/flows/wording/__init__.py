"""Every sentence that pickgate writes on GitHub."""
