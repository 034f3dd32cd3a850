from cases.models.alerts import Alert, CaseNews, Cause, Inbox, Watch
from cases.models.cases import Case, Comparison, Paragraph
from cases.models.citations import Citable, CitationLink, CitedForm, DisputeDecision
from cases.models.corrections import Correction, ReservedId
from cases.models.duplicates import DuplicatePair, Fingerprint
from cases.models.files import Chunk, StoredFile
from cases.models.jobs import Job
from cases.models.matters import Matter, SavedCase, SavedCheck, SavedHits, SavedPassage
from cases.models.parties import FormerParty, Gap, NonParty, Party, PartyDecision, Profile, SplitCase
from cases.models.people import Appearance, Person
from cases.models.progress import PENDING, Status
from cases.models.search import LibraryWord, RankingTerms, SearchText, WordPlaces
from cases.models.sync import Restoration, Tombstone
from cases.models.tallies import PartyTally
from cases.models.uploads import Upload, UploadItem
from cases.models.webhooks import Delivery, EventType, Webhook

__all__ = [
    "PENDING",
    "Alert",
    "Appearance",
    "Case",
    "CaseNews",
    "Cause",
    "Chunk",
    "Citable",
    "CitationLink",
    "CitedForm",
    "Comparison",
    "Correction",
    "Delivery",
    "DisputeDecision",
    "DuplicatePair",
    "EventType",
    "Fingerprint",
    "FormerParty",
    "Gap",
    "Inbox",
    "Job",
    "LibraryWord",
    "Matter",
    "NonParty",
    "Paragraph",
    "Party",
    "PartyDecision",
    "PartyTally",
    "Person",
    "Profile",
    "RankingTerms",
    "ReservedId",
    "Restoration",
    "SavedCase",
    "SavedCheck",
    "SavedHits",
    "SavedPassage",
    "SearchText",
    "SplitCase",
    "Status",
    "StoredFile",
    "Tombstone",
    "Upload",
    "UploadItem",
    "Watch",
    "Webhook",
    "WordPlaces",
]
