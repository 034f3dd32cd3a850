from cases.models.cases import Case, Comparison, Paragraph
from cases.models.files import Chunk, StoredFile
from cases.models.jobs import Job
from cases.models.parties import Party
from cases.models.progress import PENDING, Status
from cases.models.tombstones import Tombstone
from cases.models.uploads import Upload, UploadItem

__all__ = [
    "PENDING",
    "Case",
    "Chunk",
    "Comparison",
    "Job",
    "Paragraph",
    "Party",
    "Status",
    "StoredFile",
    "Tombstone",
    "Upload",
    "UploadItem",
]
