"""What requests must look like, and what replies do. Reply schemas only document; tests hold them true."""
